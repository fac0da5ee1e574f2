export const metadata = { title: 'react-coinop with Next.js' };

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body style={{ maxWidth: 600, margin: 'auto', padding: 12, fontFamily: 'system-ui' }}>
        {children}
        <footer>Games by react-coinop</footer>
      </body>
    </html>
  );
}

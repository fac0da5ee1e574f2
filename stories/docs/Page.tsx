import { Markdown } from '@storybook/addon-docs/blocks';

/** The id of the Storybook page that renders a file of docs/. */
function pageId(file: string): string {
  const name = file.split('/').at(-1);
  return `${file.includes('games/') ? 'games' : 'guides'}-${name}--docs`;
}

/** Renders a page of docs/, with its links turned into links within Storybook. */
export function Page({ children }: { children: string }) {
  const markdown = children
    .replace(/\]\(([\w./-]+)\.md(#[\w-]+)?\)/g, (_link, file) => `](?path=/docs/${pageId(file)})`)
    .replace(/\]\((\.\.\/)?images\//g, '](images/')
    .replace(/<!--.*?-->/gs, '');
  return <Markdown>{markdown}</Markdown>;
}

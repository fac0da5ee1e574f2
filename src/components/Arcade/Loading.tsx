import type { ReactElement } from 'react';
import type { Text } from '../../runtime/text.js';

interface LoadingProps {
  title: string;
  text: Text;
  hasFailed?: boolean;
  wayOut: ReactElement;
  retry(): void;
}

export function Loading({ title, text, hasFailed, wayOut, retry }: LoadingProps): ReactElement {
  return (
    <div className="coinop-loading">
      <p role="status">{text(hasFailed ? 'loadFailed' : 'loading', { title })}</p>
      {hasFailed && (
        <button type="button" onClick={retry}>
          {text('retry')}
        </button>
      )}
      {wayOut}
    </div>
  );
}

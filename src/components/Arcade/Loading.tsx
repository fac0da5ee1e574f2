import type { ReactElement } from 'react';
import type { Text } from '../../runtime/text.js';

interface LoadingProps {
  title: string;
  text: Text;
  hasFailed?: boolean;
  retry(): void;
}

export function Loading({ title, text, hasFailed, retry }: LoadingProps): ReactElement {
  return (
    <div className="coinop-loading">
      <p role="status">{text(hasFailed ? 'loadFailed' : 'loading', { title })}</p>
      {hasFailed && (
        <button type="button" className="coinop-primary" onClick={retry}>
          {text('retry')}
        </button>
      )}
    </div>
  );
}

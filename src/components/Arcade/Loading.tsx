import type { ReactElement } from 'react';
import type { Text } from '../../runtime/text.js';
import { contrastWithAccent } from '../common/accent.js';

interface LoadingProps {
  title: string;
  text: Text;
  hasFailed?: boolean;
  wayOut: ReactElement;
  retry(): void;
}

const contrast = (button: HTMLElement | null): void => void (button && contrastWithAccent(button));

export function Loading({ title, text, hasFailed, wayOut, retry }: LoadingProps): ReactElement {
  return (
    <div className="coinop-loading">
      <p role="status">{text(hasFailed ? 'loadFailed' : 'loading', { title })}</p>
      {hasFailed && (
        <button type="button" className="coinop-primary" ref={contrast} onClick={retry}>
          {text('retry')}
        </button>
      )}
      {wayOut}
    </div>
  );
}

import { Canvas, Controls, Source } from '@storybook/addon-docs/blocks';
import { Page } from './Page.js';

interface GamePageProps {
  /** The component's name. */
  name: string;
  /** The story to play on the page. */
  story: object;
  /** The game's page of docs/. */
  children: string;
}

export function GamePage({ name, story, children }: GamePageProps) {
  const firstSection = children.indexOf('\n## ');
  const code = `import { ${name} } from 'react-coinop';\n\n<${name} onGameOver={({ score }) => console.log(score)} />;`;
  return (
    <>
      <Page>{children.slice(0, firstSection)}</Page>
      <Canvas of={story} sourceState="none" />
      <Source code={code} language="tsx" />
      <Page>{`${children.slice(firstSection)}\n## Every prop`}</Page>
      <Controls of={story} />
    </>
  );
}

import type { Decorator, Preview } from '@storybook/react-vite';
import { commonArgTypes } from '../stories/common.js';
import './preview.css';

/** Stands in for the host's page. Games on `theme="auto"` follow its `color-scheme`. */
const hostPage: Decorator = (Story, { globals, viewMode }) => (
  <div
    className={`host-page host-page-${viewMode} host-page-${globals.scheme}`}
    style={{ colorScheme: globals.scheme }}
  >
    <div style={{ maxWidth: globals.width }}>
      <Story />
    </div>
  </div>
);

const preview: Preview = {
  decorators: [hostPage],
  argTypesEnhancers: [commonArgTypes],
  initialGlobals: { scheme: 'light', width: '640px' },
  globalTypes: {
    scheme: {
      description: "The page's colour scheme",
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light', icon: 'sun' },
          { value: 'dark', title: 'Dark', icon: 'moon' },
        ],
      },
    },
    width: {
      description: "The container's width",
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: '320px', title: 'Small phone', icon: 'mobile' },
          { value: '390px', title: 'Phone', icon: 'mobile' },
          { value: '640px', title: 'Article', icon: 'tablet' },
          { value: '100%', title: 'Full width', icon: 'browser' },
        ],
      },
    },
  },
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    controls: { expanded: true, sort: 'none' },
    viewport: { disable: true },
    options: {
      storySort: {
        order: [
          'Welcome',
          'Games',
          ['2048', 'Scorpion Roundup', 'Frogger', 'Jogger', 'Coding Wizard'],
          'Your own game',
          'Components',
          'Props',
          'Recipes',
          'Guides',
        ],
      },
    },
  },
};

export default preview;

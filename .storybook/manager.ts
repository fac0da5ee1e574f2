import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  // The games are tall.
  panelPosition: 'right',
  layoutCustomisations: {
    showPanel: ({ storyId }, isShown) => isShown && !storyId.startsWith('welcome'),
  },
  theme: create({ base: 'light', brandTitle: 'react-coinop', colorSecondary: '#5b3df0' }),
});

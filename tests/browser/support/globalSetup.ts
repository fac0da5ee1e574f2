import { findChromium } from './chromium.js';
import { startSite } from './site.js';

export default async function setup({ provide }) {
  findChromium();
  const site = await startSite();
  provide('siteUrl', site.url);
  provide('siteFolder', site.folder);
  return site.close;
}

/** Runs in the page before React loads: counts commits, and those that changed nothing in the DOM. */
export function countCommits() {
  const changes = new MutationObserver(() => {});
  changes.observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  window.commits = { all: 0, idle: 0 };
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot() {
      commits.all++;
      if (changes.takeRecords().length === 0) commits.idle++;
    },
  };
}

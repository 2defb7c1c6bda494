// Keeps the address, the controls and the list in step.
/* global addressOf, byId, card, currentView, FILTERS, groupByCause, matching, number, openCard, showFixedParts,
   showOverview, tally, valuesOf */

const PAGE_SIZE = 50;
const list = byId('findings');
const controls = ['search', ...FILTERS];
let groups = [];

function showUpTo(count) {
  const cards = groups.slice(list.childElementCount, count).map(card);
  for (const drawn of cards) list.append(drawn);
  const total = (part) => number(part.reduce((sum, group) => sum + group.length, 0));
  byId('status').textContent = groups.length
    ? `Showing ${total(groups.slice(0, list.childElementCount))} of ${total(groups)}` : 'No finding matches these filters.';
  byId('more').hidden = list.childElementCount === groups.length;
  return cards;
}

// Opens the finding that the address names, or else the first.
function openChosen(id) {
  const index = groups.findIndex((group) => group.some((finding) => finding.id === id));
  showUpTo(Math.max(PAGE_SIZE, index + 1));
  const outer = list.children[Math.max(index, 0)];
  if (outer) openCard(outer);
  if (index < 0) return;
  const chosen = outer.querySelector(`[data-id="${id}"]`) || outer;
  openCard(chosen);
  chosen.scrollIntoView();
}

function show() {
  const view = currentView();
  for (const key of FILTERS) {
    const counts = tally(key, view);
    // A link from another audit may ask for what this one lacks.
    const values = new Set([...valuesOf(key), view[key]].filter(Boolean));
    byId(key).length = 1;
    for (const value of values) byId(key).add(new Option(`${value} (${number(counts.get(value) || 0)})`, value));
  }
  for (const key of controls) {
    if (byId(key).value !== (view[key] || '')) byId(key).value = view[key] || '';
  }
  byId('clear').disabled = controls.every((key) => !view[key]);
  const shown = matching(view);
  showOverview(view, shown, (change) => {
    go(change);
    if (matchMedia('(max-width: 44rem)').matches) byId('list').scrollIntoView();
  });
  groups = groupByCause(shown);
  list.replaceChildren();
  openChosen(view.finding);
}

function go(change, isSameStep = false) {
  history[isSameStep ? 'replaceState' : 'pushState'](history.state, '', addressOf({ ...currentView(), finding: '', ...change }));
  show();
}

function noteOpened(event) {
  const summary = event.target.closest('.finding > summary');
  if (!summary || event.target.closest('a')) return;
  const opened = summary.parentElement;
  opened.draw();
  history.replaceState(history.state, '', addressOf({ ...currentView(), finding: opened.open ? '' : opened.dataset.id }));
}

function setUpTheme() {
  const root = document.documentElement.dataset;
  const KEY = 'stringent-theme';
  const storage = (use) => {
    try {
      return use(localStorage);
    } catch (refused) {
      return null; // Browsers may deny it to a file.
    }
  };
  root.theme = (history.state || {}).theme || storage((kept) => kept.getItem(KEY))
    || (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');
  byId('theme').addEventListener('click', () => {
    root.theme = root.theme === 'dark' ? 'light' : 'dark';
    storage((kept) => kept.setItem(KEY, root.theme));
    // Storage is written in the background, and a reload may come first.
    history.replaceState({ theme: root.theme }, '');
  });
}

for (const key of FILTERS) byId(key).addEventListener('change', ({ target }) => go({ [key]: target.value }));
byId('search').addEventListener('input', ({ target }) => go({ search: target.value }, Boolean(currentView().search)));
byId('clear').addEventListener('click', () => go(Object.fromEntries(controls.map((key) => [key, '']))));
byId('more').addEventListener('click', () => showUpTo(list.childElementCount + PAGE_SIZE)[0].firstChild.focus());
list.addEventListener('click', noteOpened);
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || controls.includes(event.target.id)) return;
  event.preventDefault();
  byId('search').focus();
});
window.addEventListener('popstate', show);
window.addEventListener('beforeprint', () => {
  showUpTo(groups.length);
  for (const drawn of list.children) openCard(drawn);
});
setUpTheme();
showFixedParts();
show();

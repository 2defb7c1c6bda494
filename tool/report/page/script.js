'use strict';

const PAGE_SIZE = 50;
const MAX_BARS = 6;
const IMPACTS = ['high', 'medium', 'low'];
const FILTERS = ['impact', 'family', 'check', 'directory', 'fix'];

const byId = (id) => document.getElementById(id);
const number = (value) => value.toLocaleString('en');
const data = JSON.parse(byId('data').textContent);

// Strings become text nodes, so nothing from the report is ever parsed as HTML.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

const findings = data.findings.map((finding) => ({
  ...finding,
  family: finding.check.split('-')[1],
  directory: finding.file.split('/').slice(0, -1).join('/') || '.',
  words: [finding.file, finding.check, finding.message, finding.code.join('')].join(' ').toLowerCase(),
}));
findings.sort((a, b) => IMPACTS.indexOf(a.impact) - IMPACTS.indexOf(b.impact) || b.bytes - a.bytes);

function tally(key) {
  const counts = new Map();
  for (const finding of findings) counts.set(finding[key], (counts.get(finding[key]) || 0) + 1);
  return key === 'impact' ? [...counts] : [...counts].sort((a, b) => b[1] - a[1]);
}

function chart(id, rows, filter) {
  const most = Math.max(1, ...rows.map(([, count]) => count));
  for (const [label, count] of rows) {
    const fill = element('i', filter === 'impact' ? label : '');
    fill.style.width = `${(100 * count) / most}%`;
    const row = element(filter ? 'button' : 'div', 'bar',
      element('span', '', label), fill, element('span', '', number(count)));
    row.title = label;
    if (filter) {
      row.addEventListener('click', () => {
        byId(filter).value = byId(filter).value === label ? '' : label;
        applyFilters();
      });
    }
    byId(id).append(row);
  }
}

function showOverview() {
  const sum = (value) => findings.reduce((total, finding) => total + value(finding), 0);
  const totals = [
    [findings.length, `findings in ${number(data.files.analysed + data.files.cached)} sources`],
    [sum((finding) => finding.impact === 'high'), 'of high impact'],
    [sum((finding) => finding.fix === 'safe'), 'with a safe fix'],
    [sum((finding) => finding.allocations), 'allocations, if each runs once'],
    [sum((finding) => finding.bytes), 'bytes, estimated'],
  ];
  for (const [value, label] of totals) {
    byId('totals').append(element('div', 'total', element('b', '', number(value)), element('span', '', label)));
  }
  for (const key of ['impact', 'family', 'directory']) chart(`by-${key}`, tally(key).slice(0, MAX_BARS), key);
  const census = data.literals;
  chart('census', [['ASCII', census.ascii], ['Latin-1', census.latin1], ['wider', census.wider]]);
  byId('census-bytes').textContent =
    `${number(census.bytes)} bytes stored; one byte a character would save ${number(census.savable_bytes)}.`;
  byId('project').textContent = data.project;
  byId('failed').hidden = data.files.failed === 0;
  byId('failed').textContent = `Sources that could not be analysed: ${data.files.failed}. This audit is incomplete.`;
}

const place = (item) => `${item.file}:${item.line}:${item.column}`;
const code = ([before, marked, after]) => element('pre', '', before, element('mark', '', marked), after);

function diff(text) {
  const kinds = { '+': 'added', '-': 'removed' };
  const lines = text.trimEnd().split('\n').filter((line) => !line.startsWith('--- a/'));
  return element('pre', '', ...lines.map((line) => (line.startsWith('+++ b/')
    ? element('span', 'where', line.slice('+++ b/'.length))
    : element('span', kinds[line[0]] || '', line))));
}

function card(finding) {
  const fix = finding.fix === 'none' ? '' : ` · ${finding.fix} fix`;
  const summary = element('summary', '', element('span', 'impact', finding.impact), finding.message,
    element('span', 'where', `${place(finding)} · ${finding.check}${fix}`));
  const notes = finding.notes.map((note) => (note.code
    ? element('li', '', note.message, element('span', 'where', place(note)), code(note.code))
    : element('li', '', note.message)));
  return element('details', finding.impact, summary, code(finding.code), element('ol', '', ...notes),
    finding.diff ? diff(finding.diff) : '');
}

let matching = [];

function showMore() {
  const list = byId('findings');
  const cards = matching.slice(list.childElementCount, list.childElementCount + PAGE_SIZE).map(card);
  list.append(...cards);
  byId('status').textContent = `Showing ${number(list.childElementCount)} of ${number(matching.length)}`;
  byId('more').hidden = list.childElementCount === matching.length;
  return cards[0];
}

function applyFilters() {
  const words = byId('search').value.toLowerCase().split(/\s+/);
  const chosen = FILTERS.map((key) => [key, byId(key).value]).filter(([, value]) => value);
  matching = findings.filter((finding) => chosen.every(([key, value]) => finding[key] === value)
    && words.every((word) => finding.words.includes(word)));
  byId('findings').replaceChildren();
  const first = showMore();
  if (first) first.open = true;
}

const root = document.documentElement.dataset;
root.theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
byId('theme').addEventListener('click', () => { root.theme = root.theme === 'dark' ? 'light' : 'dark'; });
for (const key of FILTERS) {
  for (const [value] of tally(key)) byId(key).add(new Option(value, value));
}
byId('filters').addEventListener('input', applyFilters);
byId('more').addEventListener('click', () => showMore().firstChild.focus());
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === byId('search')) return;
  event.preventDefault();
  byId('search').focus();
});
showOverview();
applyFilters();

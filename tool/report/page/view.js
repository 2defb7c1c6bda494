// What the reader has chosen to see. It lives in the address, so that links, Back and reload keep it.
/* global data, IMPACTS */
/* exported FILTERS, findings, addressOf, currentView, matching, tally */

const FILTERS = ['impact', 'family', 'check', 'directory', 'fix'];
const PREFIX = 'stringent-';

// A finding counts for each directory that it lies below.
function directoriesOf(file) {
  const parts = file.split('/').slice(0, -1);
  return parts.length ? parts.map((_, index) => parts.slice(0, index + 1).join('/')) : ['.'];
}

const findings = data.findings.map((finding) => ({
  ...finding,
  facets: {
    impact: [finding.impact],
    family: [finding.check.split('-')[1]],
    check: [finding.check],
    directory: directoriesOf(finding.file),
    fix: [finding.fix],
  },
})).sort((a, b) => IMPACTS.indexOf(a.impact) - IMPACTS.indexOf(b.impact)
  || data.checks[b.check].wrong - data.checks[a.check].wrong || (b.runs || 0) - (a.runs || 0) || b.bytes - a.bytes);

function wordsOf(finding) {
  const added = (finding.diff || '').split('\n').filter((line) => /^\+(?!\+\+ )/.test(line));
  finding.words = finding.words || [
    `${finding.file}:${finding.line}:${finding.column}`, finding.check.slice(PREFIX.length), finding.scope,
    finding.message, finding.code.join(''), ...finding.notes.map((note) => note.message),
    finding.remedy, finding.unsafe_because, ...added,
  ].join(' ').toLowerCase();
  return finding.words;
}

function hasWord(finding, word) {
  // Line 16 is not line 160.
  if (/^\S+\.\w+:\d+$/.test(word)) return wordsOf(finding).includes(`${word}:`);
  return wordsOf(finding).includes(word.startsWith(PREFIX) ? word.slice(PREFIX.length) : word);
}

const currentView = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const addressOf = (view) => `#${new URLSearchParams(Object.entries(view).filter(([, value]) => value))}`;

function matching(view) {
  const words = (view.search || '').toLowerCase().split(/\s+/).filter(Boolean);
  const chosen = FILTERS.filter((key) => view[key]);
  return findings.filter((finding) => chosen.every((key) => finding.facets[key].includes(view[key]))
    && words.every((word) => hasWord(finding, word)));
}

// For each value of a filter, how many findings choosing it would leave.
function tally(key, view) {
  const counts = new Map();
  for (const finding of matching({ ...view, [key]: '' })) {
    for (const value of finding.facets[key]) counts.set(value, (counts.get(value) || 0) + 1);
  }
  return counts;
}

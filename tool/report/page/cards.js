// Draws findings. Those that share a cause are one card, with the other places inside it.
/* global addressOf, counted, currentView, data, element, manualPage */
/* exported card, groupByCause, openCard */

const place = (item) => `${item.file}:${item.line}:${item.column}`;
const heading = (text) => element('h3', '', text);

function groupByCause(shown) {
  const groups = new Map();
  for (const finding of shown) {
    if (!groups.has(finding.cause)) groups.set(finding.cause, []);
    groups.get(finding.cause).push(finding);
  }
  return [...groups.values()];
}

function code(parts) {
  const [indent] = parts[0].match(/^[ \t]*/);
  const [before, marked, after] = parts.map((part) => part.replaceAll('\r', '').replaceAll(`\n${indent}`, '\n'));
  return element('pre', '', before.slice(indent.length), element('mark', '', marked), after);
}

function diff(text) {
  const kinds = { '+': 'added', '-': 'removed' };
  const lines = text.trimEnd().split('\n').filter((line) => !line.startsWith('--- a/'));
  return element('pre', '', ...lines.map((line) => (line.startsWith('+++ b/')
    ? element('span', 'where', line.slice('+++ b/'.length))
    : element('span', kinds[line[0]] || '', line))));
}

function evidence(notes) {
  const items = notes.map((note) => element('li', '', note.message,
    ...(note.code ? [element('span', 'where', place(note)), code(note.code)] : [])));
  return items.length ? [heading('Evidence'), element('ol', '', ...items)] : [];
}

function fix(finding) {
  if (!finding.diff) return [];
  const doubt = finding.unsafe_because ? `. It is unsafe because ${finding.unsafe_because}` : '';
  return [heading(doubt ? 'Unsafe fix' : 'Safe fix'), element('p', 'sentence', finding.remedy, doubt, '.'), diff(finding.diff)];
}

// A page may have thousands, so what is inside each is drawn when it is first opened.
function folded(className, summary, drawInside) {
  const details = element('details', className, summary);
  details.draw = () => details.childElementCount === 1 && details.append(...drawInside());
  details.addEventListener('toggle', details.draw);
  return details;
}

function openCard(details) {
  details.draw();
  details.open = true;
}

function card([finding, ...others]) {
  const link = element('a', '', place(finding));
  link.href = addressOf({ ...currentView(), finding: finding.id });
  const facts = [
    finding.scope && `in ${finding.scope}`, finding.check, finding.fix !== 'none' && `${finding.fix} fix`,
    others.length && `${counted(others.length + 1, 'place')} with one cause`,
  ].filter(Boolean);
  const summary = element('summary', '', element('span', 'impact', finding.impact), ' ', finding.message,
    element('span', 'where', link, ` · ${facts.join(' · ')}`));
  const details = folded(`finding ${finding.impact}`, summary, () => {
    const places = element('div', '');
    for (const other of others) places.append(card([other]));
    return [
      code(finding.code), ...evidence(finding.notes.slice(0, -1)),
      heading('Advice'), element('p', 'sentence', finding.notes.at(-1).message, '.'), ...fix(finding),
      ...(others.length ? [heading('The same cause'), places] : []),
      folded('manual', element('summary', '', `About ${finding.check}`), () => manualPage(data.checks[finding.check].page)),
    ];
  });
  details.dataset.id = finding.id;
  return details;
}

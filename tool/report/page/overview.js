// All that stands above and below the list: what was left out, the totals and the charts.
/* global byId, counted, data, element, findings, number, tally, IMPACTS */
/* exported showFixedParts, showOverview, valuesOf */

const sources = data.files.analysed + data.files.cached;
const allValues = new Map();

// Every value that a filter can have, in the order in which it is listed.
function valuesOf(key) {
  if (!allValues.has(key)) {
    const counts = tally(key, {});
    const byPath = (a, b) => (a.replaceAll('/', '\0') > b.replaceAll('/', '\0') ? 1 : -1);
    const orders = { impact: (a, b) => IMPACTS.indexOf(a) - IMPACTS.indexOf(b), directory: byPath };
    allValues.set(key, [...counts.keys()].sort(orders[key] || ((a, b) => counts.get(b) - counts.get(a))));
  }
  return allValues.get(key);
}

function bar(tag, label, count, most) {
  const fill = element('i', IMPACTS.includes(label) ? label : '');
  fill.style.width = `${(100 * count) / Math.max(1, most)}%`;
  const row = element(tag, 'bar', element('span', '', label), element('span', '', fill), element('span', '', number(count)));
  row.title = label;
  return row;
}

const largest = (counts) => [...counts].reduce((a, b) => Math.max(a, b), 0);

function chart(key, view, choose) {
  const counts = tally(key, view);
  const most = largest(counts.values());
  const hadFocus = byId(`by-${key}`).contains(document.activeElement) && document.activeElement.title;
  const rows = valuesOf(key).map((value) => {
    const isChosen = view[key] === value;
    const row = bar('button', value, counts.get(value) || 0, most);
    row.setAttribute('aria-pressed', isChosen);
    row.disabled = !counts.has(value) && !isChosen;
    row.style.setProperty('--depth', key === 'directory' ? value.split('/').length - 1 : 0);
    row.addEventListener('click', () => choose({ [key]: isChosen ? '' : value }));
    return row;
  });
  byId(`by-${key}`).replaceChildren(...rows);
  for (const row of rows.filter((one) => one.title === hadFocus)) row.focus({ preventScroll: true });
}

function chartCost(shown, choose) {
  const MOST_FUNCTIONS = 20;
  const runs = new Map();
  for (const finding of shown.filter((one) => one.runs && data.checks[one.check].measured)) {
    const place = `${finding.scope} ${finding.file}`;
    runs.set(place, (runs.get(place) || 0) + finding.runs);
  }
  const most = largest(runs.values());
  byId('measured').hidden = runs.size === 0;
  byId('by-cost').replaceChildren(...[...runs].sort((a, b) => b[1] - a[1]).slice(0, MOST_FUNCTIONS).map(([place, count]) => {
    const row = bar('button', place, count, most);
    row.addEventListener('click', () => choose({ search: place }));
    return row;
  }));
}

function showOverview(view, shown, choose) {
  const sum = (value) => shown.reduce((total, finding) => total + value(finding), 0);
  const of = shown.length === findings.length ? '' : `of ${number(findings.length)} `;
  const totals = [
    [shown.length, `${of}${findings.length === 1 ? 'finding' : 'findings'} in ${counted(sources, 'source')}`],
    [sum((finding) => finding.impact === 'high'), 'of high impact'],
    [sum((finding) => finding.fix === 'safe'), 'with a safe fix'],
    [sum((finding) => finding.allocations), 'allocations, if each runs once'],
    [sum((finding) => finding.bytes), 'bytes, estimated'],
  ];
  byId('totals').replaceChildren(...totals.map(([value, label]) => (
    element('div', 'total', element('b', '', number(value)), ' ', element('span', '', label)))));
  for (const key of ['impact', 'family', 'directory']) chart(key, view, choose);
  chartCost(shown, choose);
}

function showNotice(id, heading, items) {
  byId(id).hidden = items.length === 0;
  const list = element('ul', '');
  for (const parts of items) list.append(element('li', '', ...parts));
  if (items.length) byId(id).append(element('h2', '', heading), list);
}

function hiddenFindings() {
  const lines = ['medium', 'low'].filter((level) => data.hidden[level]).map((level) => (
    [`${counted(data.hidden[level], 'finding')} of ${level} impact; `, element('code', '', `--min-impact ${level}`), ' shows more']));
  if (data.hidden.known) lines.push([`${counted(data.hidden.known, 'finding')} known from the baseline or an earlier revision`]);
  return lines;
}

function omittedSources() {
  const FEW = 5;
  return [...new Set(data.left_out.map((one) => one.reason))].map((reason) => {
    const files = data.left_out.filter((one) => one.reason === reason).map((one) => one.file);
    return [`${counted(files.length, 'source')} ${reason}: ${files.slice(0, FEW).join(', ')}${files.length > FEW ? ', …' : ''}`];
  });
}

// What no filter changes.
function showFixedParts() {
  document.title = `${data.project} · stringent audit`;
  byId('project').textContent = data.project;
  showNotice('failed', `This audit is incomplete: ${counted(data.failures.length, 'source')} could not be analysed`,
    data.failures.map((one) => [element('code', '', one.file), `: ${one.error}`]));
  showNotice('left-out', 'Left out', [...hiddenFindings(), ...omittedSources()]);
  byId('audit').hidden = findings.length === 0;
  byId('clean').hidden = findings.length !== 0 || sources === 0;
  const analysed = `${counted(sources, 'source')}${data.failures.length ? ' that could be analysed' : ''}`;
  byId('clean').textContent = hiddenFindings().length
    ? `Nothing else was found in ${analysed}, besides what is left out below.` : `No findings in ${analysed}.`;
  const census = data.literals;
  const kinds = [['ASCII', census.ascii], ['Latin-1', census.latin1], ['wider', census.wider]];
  byId('literals').hidden = census.bytes === 0;
  byId('census').append(...kinds.map(([label, count]) => bar('div', label, count, largest(kinds.map((kind) => kind[1])))));
  byId('census-bytes').textContent =
    `${counted(census.bytes, 'byte')} stored; one byte a character would save ${number(census.savable_bytes)}.`;
}

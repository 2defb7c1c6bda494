// Draws the page of a check. It knows only the Markdown that those pages use.
/* global element */
/* exported manualPage */

const inline = (text) => text.split('`').map((part, index) => (index % 2 ? element('code', '', part) : part));

function table(text) {
  const rows = text.split('\n').filter((line) => !line.startsWith('|--'));
  return element('table', '', ...rows.map((row, index) => element('tr', '',
    ...row.split('|').slice(1, -1).map((cell) => element(index ? 'td' : 'th', '', ...inline(cell.trim()))))));
}

function paragraph(text) {
  if (text.startsWith('## ')) return element('h4', '', text.slice('## '.length));
  return text.startsWith('|') ? table(text) : element('p', '', ...inline(text));
}

function manualPage(markdown) {
  return markdown.replace(/^# .*/, '').split(/^```.*\n/m).flatMap((part, index) => (index % 2
    ? [element('pre', '', part.trimEnd())]
    : part.trim().split('\n\n').filter(Boolean).map(paragraph)));
}

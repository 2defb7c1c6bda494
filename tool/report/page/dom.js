// The report's data, and helpers that the other scripts share. The page joins all of them into one.
/* exported byId, number, counted, data, element, IMPACTS */
'use strict';

const IMPACTS = ['high', 'medium', 'low'];

const byId = (id) => document.getElementById(id);
const number = (value) => value.toLocaleString('en');
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
const data = JSON.parse(byId('data').textContent);

// Strings become text nodes, so nothing from the report is ever parsed as HTML.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

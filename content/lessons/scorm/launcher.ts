import { LONGEST_SUSPEND_DATA } from './messages';

const LOADING_SECONDS = 20;

/**
 * The script in a SCORM package. It runs on the course site, frames the lesson, and passes messages
 * between the two. Packages outlive releases, so the lesson page must always understand this one.
 */
export const LAUNCHER = `'use strict';
const frame = document.querySelector('iframe');
const notice = document.querySelector('p');
const site = new URL(frame.dataset.lesson).origin;
const startedAt = Date.now();
let hasFailed = false;
let wasHidden = document.hidden;

function apiAbove(start) {
  for (let at = start; at; at = at === at.parent ? null : at.parent) {
    try {
      if (at.API) return at.API;
    } catch {
      // That window belongs to another site.
    }
  }
}

function say(text) {
  notice.textContent = text;
  notice.hidden = !text;
}

const api = apiAbove(window) || apiAbove(window.opener);
const get = (name) => String(api.LMSGetValue('cmi.' + name) ?? '');
const set = (name, value) => String(api.LMSSetValue('cmi.' + name, String(value))) === 'true';
const tell = (message) => frame.contentWindow.postMessage(message, site);
const isReview = () => /review|browse/.test(get('core.lesson_mode'));
const isPassed = () => /^(completed|passed)$/.test(get('core.lesson_status'));

function timeSpent() {
  const seconds = Math.round((Date.now() - startedAt) / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

function commit(values) {
  const results = Object.entries(values).map(([name, value]) => set(name, value));
  set('core.session_time', timeSpent());
  return String(api.LMSCommit('')) === 'true' && results.every(Boolean) && navigator.onLine;
}

function record({ percent, isComplete, suspendData, isWhole }) {
  // Unless the lesson could read the marks that were kept here, none of them is taken back.
  const least = isWhole ? 0 : Number(get('core.score.raw')) || 0;
  const raw = Math.max(Math.min(Number(percent) || 0, 100), least);
  const isDone = isComplete || (!isWhole && isPassed());
  // Moodle sends only what has changed, and counts a failed save as sent. So everything is changed first.
  if (hasFailed) {
    commit({
      'core.score.min': '0.0',
      'core.score.max': '100.0',
      'core.score.raw': raw.toFixed(2),
      'core.lesson_status': isDone ? 'incomplete' : 'browsed',
      'core.exit': '',
      suspend_data: suspendData + '.',
    });
  }
  hasFailed = !commit({
    'core.score.min': 0,
    'core.score.max': 100,
    'core.score.raw': raw,
    'core.lesson_status': isDone ? 'completed' : 'incomplete',
    'core.exit': 'suspend',
    suspend_data: suspendData,
  });
  tell({ playtrace: 'saved', isSaved: !hasFailed, isSure: !wasHidden });
}

function hear({ source, origin, data }) {
  if (source !== frame.contentWindow || origin !== site || !data) return;
  const fits = String(data.suspendData).length < ${LONGEST_SUSPEND_DATA};
  if (data.playtrace === 'progress' && !isReview())
    fits ? record(data) : tell({ playtrace: 'saved', isSaved: false });
  if (data.playtrace === 'typing' && fits && !isReview()) set('suspend_data', data.suspendData);
  if (data.playtrace !== 'hello') return;
  clearTimeout(loading);
  say('');
  tell({
    playtrace: 'student',
    id: get('core.student_id'),
    name: get('core.student_name'),
    suspendData: get('suspend_data'),
    isResumed: get('core.score.raw') !== '',
    isReview: isReview(),
    resends: true,
  });
}

function finish() {
  if (!isReview()) set('core.session_time', timeSpent());
  api.LMSFinish('');
}

function sayNotLoaded() {
  const isMixed = location.protocol === 'https:' && site.startsWith('http:');
  const cause = isMixed
    ? 'A secure course site cannot show a page from ' + site + '.'
    : 'Check that this computer can reach ' + site + ', and open it again.';
  say('The lesson has not loaded. ' + cause + ' If that does not help, tell your teacher.');
}

let loading;
if (api && String(api.LMSInitialize('')) === 'true') {
  // Moodle records a lesson that ends with no status as completed.
  const isNew = /^(not attempted|)$/.test(get('core.lesson_status'));
  const start = { 'core.exit': 'suspend', ...(isNew && { 'core.lesson_status': 'incomplete' }) };
  hasFailed = !isReview() && !commit(start);
  loading = setTimeout(sayNotLoaded, ${LOADING_SECONDS * 1000});
  addEventListener('message', hear);
  // From then on Moodle saves by beacon, and says yes whatever happens.
  document.addEventListener('visibilitychange', () => (wasHidden ||= document.hidden));
  addEventListener('pagehide', finish, { once: true });
  frame.src = frame.dataset.lesson + '&launcher=' + encodeURIComponent(location.origin);
} else {
  say('The course site is not answering, so it will not get your score. Use Hand in instead.');
  frame.src = frame.dataset.lesson;
}
`;

/** A course site for one student. scorm-again checks each value, and the rest behaves as Moodle does. */
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { packagePath } from '../../content/contentPath';
import { listen } from './site';

function player(record) {
  const api = new Scorm12API({ logLevel: 5 });
  const { suspend_data = '', raw = '', ...core } = record;
  api.loadFromJSON({ cmi: { suspend_data, core: { ...core, score: { raw } } } });
  const [sent, values] = [{ ...record }, { ...record }];
  let wasHidden = false;
  document.addEventListener('visibilitychange', () => (wasHidden ||= document.hidden));

  function send(byBeacon) {
    const changes = Object.entries(values).filter(([name, value]) => sent[name] !== value);
    // They count as sent before the request is made.
    Object.assign(sent, values);
    const body = JSON.stringify(Object.fromEntries(changes));
    if (byBeacon) return (navigator.sendBeacon('save', body), 'true');
    const request = new XMLHttpRequest();
    request.open('POST', 'save', false);
    request.send(body);
    return String(request.status === 200);
  }

  window.API = {
    LMSInitialize: () => api.LMSInitialize(''),
    LMSGetValue: (name) => api.LMSGetValue(name),
    LMSSetValue(name, value) {
      const answer = api.LMSSetValue(name, value);
      if (answer === 'true') values[name.split('.').at(-1)] = value;
      return answer;
    },
    LMSCommit: () => send(wasHidden),
    LMSFinish() {
      if (values.lesson_status === 'not attempted') values.lesson_status = 'completed';
      return send(true);
    },
  };
}

const NEW_ATTEMPT = {
  student_id: '17',
  student_name: 'One, Pupil',
  lesson_status: 'not attempted',
};

/** Set `files` to replace the package, which keeps the student's record. `isDown` refuses saves. */
export async function courseSite(files) {
  const site = { files, record: { ...NEW_ATTEMPT }, isDown: false };
  const library = readFileSync(packagePath('node_modules', 'scorm-again', 'dist', 'scorm12.js'));
  const server = createServer(async (request, response) => {
    const name = request.url.slice(1);
    if (name === 'save') {
      const changes = JSON.parse(await text(request));
      if (!site.isDown) Object.assign(site.record, changes);
      return response.writeHead(site.isDown ? 500 : 200).end();
    }
    const record = JSON.stringify({ ...site.record, session_time: undefined });
    const own = {
      'scorm12.js': library,
      course: `<script src="scorm12.js"></script><script>(${player})(${record})</script>
        <iframe src="index.html" style="width: 100%; height: 95vh"></iframe>`,
    };
    response.setHeader('Content-Type', name.endsWith('.js') ? 'text/javascript' : 'text/html');
    response.end(own[name] ?? site.files[name] ?? '');
  });
  const { origin, stop } = await listen(server);
  return Object.assign(site, {
    stop,
    newAttempt: () => (site.record = { ...NEW_ATTEMPT }),
    /** Gives the lesson's frame. */
    async launch(page) {
      await page.goto(`${origin}/course`);
      return page.frameLocator('iframe').frameLocator('iframe');
    },
  });
}

// The service worker shows this page at the address that was asked for, so a reload leads back to
// it. It imports nothing and has both languages in it, because the worker must keep all its files.
const RETRY_MS = 5000;

document.body.innerHTML = `
  <main class="dead-end">
    <img src="/icons/icon.svg" alt="" width="88" height="88" />
    <h1><span lang="en">Offline</span> · <span lang="ko">오프라인</span></h1>
    <p lang="en">The server cannot be reached. This page will load by itself once it can.</p>
    <p lang="ko">서버에 연결할 수 없습니다. 연결되면 자동으로 다시 불러옵니다.</p>
  </main>`;

const retry = () =>
  fetch("/", { method: "HEAD", cache: "no-store" }).then(
    () => location.reload(),
    () => {},
  );
addEventListener("online", retry);
setInterval(retry, RETRY_MS);

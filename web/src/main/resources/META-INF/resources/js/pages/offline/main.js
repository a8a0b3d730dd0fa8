// The offline page stands at the address that was asked for, so a reload leads back to it.
{
  const RETRY_MS = 5000;
  const retry = () =>
    fetch("/", { method: "HEAD", cache: "no-store" }).then(
      () => location.reload(),
      () => {},
    );
  addEventListener("online", retry);
  setInterval(retry, RETRY_MS);
}

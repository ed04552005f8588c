// Follows each new message down the page, as Discord does after a press.
{
  document.title = "Opsroom";
  const list = document.getElementById("channel-message-list");
  const timeline = document.getElementById("channel-timeline");
  let newest = 0n;

  const follow = () => {
    if (window.simcordPreview.ready) timeline.scrollTop = timeline.scrollHeight;
    else setTimeout(follow, 50);
  };

  new MutationObserver(() => {
    const last = BigInt(list.lastElementChild?.dataset.messageId ?? 0);
    if (last > newest) {
      newest = last;
      follow();
    }
  }).observe(list, { childList: true });
}

// The connection to the demo: screens come in, and each request gets its reply.

const STOPPED = "The demo has stopped. Start it again, and open the address that it prints.";

export function connect(onScreen, onClose) {
  const socket = new WebSocket(`ws://${location.host}/socket`);
  const waiting = new Map();
  let count = 0;
  const opened = new Promise((resolve) => {
    socket.addEventListener("open", resolve);
    socket.addEventListener("close", resolve);
  });
  socket.addEventListener("message", ({ data }) => {
    const frame = JSON.parse(data);
    if (frame.screen) return onScreen(frame.screen);
    waiting.get(frame.reply)(frame);
    waiting.delete(frame.reply);
  });
  socket.addEventListener("close", () => {
    for (const resolve of waiting.values()) resolve({ error: STOPPED });
    onClose(STOPPED);
  });
  return async (request) => {
    await opened;
    if (socket.readyState !== WebSocket.OPEN) return { error: STOPPED };
    socket.send(JSON.stringify({ ...request, number: ++count }));
    return new Promise((resolve) => waiting.set(count, resolve));
  };
}

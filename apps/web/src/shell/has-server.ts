/** Whether a game server serves this page. It says so in a tag, which a static host's copy lacks. */
export const hasServer = document.querySelector('meta[name="games-server"]') !== null;

// Loaded into each server, so that none keeps its port when the launcher is killed outright.
process.once('disconnect', () => {
  process.kill(process.pid, 'SIGTERM');
  setTimeout(() => process.exit(1), 10_000).unref();
});
process.channel?.unref();

// A server's own children would inherit this file, and `next dev` keeps its child alive by that channel alone.
const at = process.execArgv.findIndex((option) => option.endsWith('exit-with-parent.cjs'));
if (at > 0) process.execArgv.splice(at - 1, 2);

/** Preloaded into Loom and every Node that it starts: refuses and logs each connection that would leave the machine. */

const { appendFileSync } = require("node:fs");
const { Socket } = require("node:net");

const { connect } = Socket.prototype;

// `fetch`, `http` and `tls` all end here, before any name is looked up.
Socket.prototype.connect = function (...args) {
  const [first, second] = Array.isArray(args[0]) ? args[0] : args;
  const host = (typeof first === "object" ? first.host : typeof second === "string" && second) || "localhost";
  if (["localhost", "127.0.0.1", "::1"].includes(host)) return connect.apply(this, args);
  appendFileSync(process.env.REFUSED_CALLS_LOG, `${host}\n`);
  throw new Error(`this test is offline, so ${host} is refused`);
};

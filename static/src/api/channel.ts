import { signal } from "@preact/signals";
import { apiUrl } from "./http";
import { language } from "./language";
import { backOff } from "./outage";
import type { Request, ServerFrame } from "./types";

export interface Job {
  /** What to ask for. It is asked again after a dropped connection, to resume. */
  ask(): { request: Request; from: number; credit: number };
  receive(frame: ServerFrame): void;
}

/** One socket, which carries one job at a time and reconnects while that job is unfinished. */
export class Channel {
  readonly offline = signal(false);
  private socket?: WebSocket;
  private job?: Job;
  private run = 0;
  private failures = 0;

  start(job: Job): void {
    this.job = job;
    this.run += 1;
    this.connect();
    this.sendStart();
  }

  grant(updates: number): void {
    this.send({ type: "credit", updates });
  }

  stop(): void {
    if (this.job) this.send({ type: "stop" });
    this.job = undefined;
    this.offline.value = false;
  }

  close(): void {
    this.stop();
    this.socket?.close();
  }

  connect(): void {
    if (this.socket) return;
    this.socket = new WebSocket(apiUrl("stream").href.replace(/^http/, "ws"));
    this.socket.onopen = () => this.sendStart();
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => {
      this.socket = undefined;
      if (!this.job) return;
      this.offline.value = true;
      void backOff(this.failures++).then(() => this.job && this.connect());
    };
  }

  private receive(frame: ServerFrame): void {
    const { job } = this;
    this.failures = 0;
    this.offline.value = false;
    if (!job || (frame.run ?? this.run) !== this.run) return;
    if (frame.type === "done" || frame.type === "error") this.job = undefined;
    job.receive(frame);
  }

  private sendStart(): void {
    if (this.job) this.send({ type: "start", lang: language.peek(), ...this.job.ask() });
  }

  private send(frame: object): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify({ ...frame, run: this.run }));
  }
}

import { api } from "../../api/http";
import type { Schemas } from "../../api/types";
import { finishedRun, type Job } from "./job";

export async function numpy(job: Job): Promise<Blob> {
  const { run } = await finishedRun(job);
  const { script } = await api<Schemas["Script"]>("script", run.request, { signal: job.signal });
  return new Blob([script]);
}

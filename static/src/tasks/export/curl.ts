import { apiUrl } from "../../api/http";
import { request } from "../../state/scene/scene";

/** The body is a quoted here-document: no character in it is special, and it can be of any size. */
export function curl(): Blob {
  const address = apiUrl("train").href.replaceAll("'", "%27");
  return new Blob([
    `curl -sSg '${address}' \\\n`,
    "  -H 'Content-Type: application/json' --data-binary @- <<'JSON'\n",
    `${JSON.stringify({ ...request.value, trace: true })}\nJSON\n`,
  ]);
}

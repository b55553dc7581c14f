import { EncodingSelect } from "../../ui/EncodingSelect";
import { FileButton } from "../../ui/FileButton";
import { Select } from "../../ui/fields";
import { IconButton } from "../../ui/Icon";
import { encoding, roles, setEncoding, setRoles, takeFiles, without } from "./files";
import { t } from "./messages";
import { type Given, ROLES, type Role } from "./roles";

function FileRow({ role, given }: { role: Role; given: Given }) {
  const { name, file } = given;
  // The file that had the role takes this one's.
  const move = (to: Role) => setRoles((held) => ({ ...held, [role]: held[to], [to]: held[role] }));
  return (
    <li>
      <Select
        label={name}
        value={role}
        options={(file ? ROLES : (["data", "test"] as const)).map((to) => [to, t(`${to}Role`)])}
        onChange={move}
      />
      <IconButton
        label={t("remove", { name })}
        icon="M6 6l8 8M14 6l-8 8"
        onClick={() => setRoles(() => without((other) => other === given))}
      />
    </li>
  );
}

const swap = () =>
  setRoles(({ data, labels, test, testLabels }) => ({
    data: test,
    labels: testLabels,
    test: data,
    testLabels: labels,
  }));

/** What each file is taken for, and how its text is decoded. */
export function GivenFiles() {
  const held = roles.value;
  const rows = ROLES.flatMap((role) => (held[role] ? [{ role, given: held[role] }] : []));
  if (rows.length === 0) return null;
  return (
    <section class="given-files" aria-label={t("files")}>
      <ul>
        {rows.map((row) => (
          <FileRow key={row.role} {...row} />
        ))}
      </ul>
      <div>
        {held.data && held.test && (
          <button type="button" onClick={swap}>
            {t("swapFiles")}
          </button>
        )}
        <FileButton label={t("addFile")} multiple onFiles={takeFiles} />
        {rows.some(({ given }) => given.file?.name && given.idxCount === undefined) && (
          <EncodingSelect value={encoding.value} onChange={setEncoding} />
        )}
      </div>
    </section>
  );
}

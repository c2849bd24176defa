// What a draft still lacks. It is found in the draft, since the controls of a folded item don't exist yet.

import { say } from "../language.js";
import { BLANK, draftForm, isLoose, REFERENCES } from "./draft.js";

/** The path of each gap, to its cause. */
export function gapsOf(draft, forms) {
  const gaps = new Map();

  function visit(value, given, path, { isRequired = true, isReference, fewest = given.fewest } = {}) {
    if (value === undefined) return isRequired && gaps.set(path, say("this isn’t filled in", "не заполнено"));
    const form = given.formOf?.(value) ?? given;
    if (value === BLANK && path.endsWith(".card")) gaps.set(path, say("this isn’t filled in", "не заполнено"));
    else if (value === BLANK && (isReference || REFERENCES.includes(form.kind)))
      gaps.set(path, say("what this named was removed", "указанного здесь больше нет на столе"));
    else if (form.kind === "list") {
      if (value.length < fewest) gaps.set(path, say(`at least ${fewest} must be listed`, `нужно не меньше ${fewest}`));
      value.forEach((item, index) => visit(item, form.item, `${path}.${index}`, { isReference }));
    } else if (form.kind === "map") {
      value.forEach(([key, item], index) => {
        visit(key, form.key, `${path}.${index}.0`);
        visit(item, form.value, `${path}.${index}.1`, { fewest: 1 });
        if (key && value.findIndex(([other]) => other === key) < index)
          gaps.set(`${path}.${index}.0`, say("this one is already listed above", "это уже указано выше"));
      });
    } else if (form.kind === "group") {
      for (const [name, field] of Object.entries(form.fields)) {
        if (value[name] === undefined && !field.required) continue;
        visit(value[name], field, path ? `${path}.${name}` : name, { isReference: isLoose(value.type, name) });
      }
    }
    return undefined;
  }

  visit(draft, draftForm(forms), "");
  return gaps;
}

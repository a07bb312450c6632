"""Applies a view patch to JSON data, as the client's `api/view_patch.js` does."""


def apply_patch(value, patch):
    if not isinstance(patch, dict):
        return patch[0] if isinstance(patch, list) else patch
    if isinstance(value, list):
        ranges = patch.get("ranges", [(0, len(value))])
        items = [item for start, stop in ranges for item in value[start:stop]]
        for index in patch.keys() - {"ranges"}:
            items[int(index)] = apply_patch(items[int(index)], patch[index])
        return items
    entries = dict(value)
    for key, entry_patch in patch.items():
        if entry_patch == []:
            del entries[key]
        else:
            entries[key] = apply_patch(value.get(key), entry_patch)
    return entries

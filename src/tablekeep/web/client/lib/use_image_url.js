// Uploaded images need an Authorization header, so they are fetched and displayed through object URLs.

import { useEffect, useState } from "preact/hooks";

import { fetchResponse } from "../api/http.js";
import { useTable } from "./table_context.js";

/** @type {Map<string, Promise<string>>} */
const urlPromises = new Map();

/**
 * Return an object URL for `imageId`, or "" until the image has loaded.
 * @param {string} imageId
 */
export function useImageUrl(imageId) {
  const { id: tableId, key, connection } = useTable();
  const [loaded, setLoaded] = useState({ imageId: "", url: "" });
  useEffect(() => {
    if (!imageId) return;
    const urlPromise = urlPromises.get(imageId) ?? fetchObjectUrl(`api/tables/${tableId}/pictures/${imageId}`, key);
    urlPromises.set(imageId, urlPromise);
    let isCurrent = true;
    urlPromise.then(
      (url) => isCurrent && setLoaded({ imageId, url }),
      () => urlPromises.delete(imageId),
    );
    return () => void (isCurrent = false);
  }, [imageId, connection.status]);
  return loaded.imageId === imageId ? loaded.url : "";
}

/** @param {string} path @param {string} key */
const fetchObjectUrl = async (path, key) => URL.createObjectURL(await (await fetchResponse(path, { key })).blob());

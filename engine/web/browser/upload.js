/**
 * A file's bytes in base64, as a request carries them.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export const inBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

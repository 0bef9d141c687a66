/** A deep copy of data that JSON can hold. Chrome 97 lacks `structuredClone`, which `$state.snapshot` calls. */
export function copyOf<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

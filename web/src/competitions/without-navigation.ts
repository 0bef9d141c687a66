/** An attachment that gives its page the whole window. */
export function withoutNavigation(): () => void {
  document.body.classList.add("without-navigation");
  return () => document.body.classList.remove("without-navigation");
}

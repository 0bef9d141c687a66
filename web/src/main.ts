import { mount } from "svelte";
import App from "./App.svelte";
import { keepOffline } from "./core/offline";
import { loadRules } from "./core/rules";
import { t } from "./text";
import "./ui/theme.css";
import "./ui/base.css";

loadRules().then(
  () => {
    mount(App, { target: document.body });
    keepOffline();
  },
  (error: unknown) => {
    document.body.textContent = t.app.cannotStart(String(error));
  },
);

import { mount } from "svelte";
import App from "./App.svelte";
import { prepareSound } from "./board/sound";
import { keepOffline } from "./core/offline";
import { loadRules, warmUp } from "./core/rules";
import { t } from "./text";
import "./ui/theme.css";
import "./ui/base.css";

loadRules().then(
  () => {
    mount(App, { target: document.body });
    keepOffline();
    setTimeout(prepareSound, 100);
    setTimeout(warmUp, 200);
  },
  (error: unknown) => {
    document.body.textContent = t.app.cannotStart(String(error));
  },
);

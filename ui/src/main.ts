import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/inter/wght-italic.css";
import "./styles/theme.css";
import "./styles/prose.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import { mount } from "svelte";
import App from "./App.svelte";
import { locale } from "./i18n";

document.documentElement.lang = locale;
mount(App, { target: document.body });

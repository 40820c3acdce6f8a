import "@fontsource/barlow/latin-400.css";
import "@fontsource/barlow/latin-600.css";
import "@fontsource/cinzel/latin-600.css";
import { mount } from "svelte";
import App from "./App.svelte";
import "./theme.css";

mount(App, { target: document.body });

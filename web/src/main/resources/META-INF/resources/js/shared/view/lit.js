// Only this module and keyed.js name lit-html's version; web/pom.xml brings the jar that holds it.
export { html, nothing, render, svg } from "/_static/lit-html/3.3.1/lit-html.js";

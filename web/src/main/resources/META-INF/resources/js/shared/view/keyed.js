// A row that changes unasked is keyed, so that its elements never come to stand for another game
// under a screen reader's cursor. This is apart from lit.js because most pages can do without it.
export { keyed } from "/_static/lit-html/3.3.1/directives/keyed.js";

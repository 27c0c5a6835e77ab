// A long job runs a few seconds at a time, and each page asks for the next part.

document.getElementById("action-form").requestSubmit();

process.exitCode = 1;
require("./target/javascript/classes.js").main([], (failure) => {
  if (failure instanceof Error) {
    throw failure;
  }
  process.exitCode = 0;
});

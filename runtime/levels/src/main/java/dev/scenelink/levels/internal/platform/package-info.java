/**
 * What has to be done another way in a browser. It uses no other package.
 *
 * <p>TeaVM also has regular expressions of its own. They go wrong on a count within a counted
 * group, and on giving back a repeat that follows {@code ^}, so no package may use those. Nor may
 * it round, or cast to {@code long}, what could be NaN or infinite: see {@code Decimals.toLong}.
 */
package dev.scenelink.levels.internal.platform;

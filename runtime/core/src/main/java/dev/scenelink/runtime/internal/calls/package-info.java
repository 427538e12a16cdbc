/**
 * Where the calls of games and adapters enter, and where a manager's parts are put together. It may
 * use every other internal package.
 */
package dev.scenelink.runtime.internal.calls;

/**
 * The behaviour that links have in every engine, as tests. An adapter's tests extend {@link
 * dev.scenelink.contract.EngineContract} and supply a {@link dev.scenelink.contract.Game}.
 */
package dev.scenelink.contract;

plugins {
    id("dev.scenelink") version "2.0.0"
    kotlin("jvm") version "2.3.21"
    id("com.google.devtools.ksp") version "2.3.9"
}

group = "org.game"

repositories {
    maven(providers.gradleProperty("sceneLinkFolder").get())
    mavenCentral()
}

dependencies {
    implementation("dev.scenelink:scenelink-scenes")
}

sceneLink {
    scenes.from("saved")
}

tasks.register<JavaExec>("play") {
    classpath = sourceSets.test.get().runtimeClasspath
    mainClass = "game.MainKt"
}

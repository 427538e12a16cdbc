plugins {
    id("dev.scenelink") version "2.0.0"
    kotlin("multiplatform") version "2.3.21"
    id("com.google.devtools.ksp") version "2.3.9"
}

repositories {
    maven(providers.gradleProperty("sceneLinkFolder").get())
    mavenCentral()
}

kotlin {
    jvm("desktop")
    js { nodejs() }

    sourceSets.named("desktopMain") {
        dependencies { implementation("dev.scenelink:scenelink-scenes") }
    }
}

tasks.register<JavaExec>("play") {
    classpath(tasks.named("desktopJar"), configurations.named("desktopRuntimeClasspath"))
    mainClass = "game.MainKt"
    args("src/desktopMain/resources")
}

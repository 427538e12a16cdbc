pluginManagement {
    repositories {
        maven(providers.gradleProperty("sceneLinkFolder").get())
        mavenCentral()
    }
}

rootProject.name = "my-game"

assert new File(basedir, 'build.log').text.contains('a value of the wrong type is kept out')

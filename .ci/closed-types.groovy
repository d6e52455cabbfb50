// japicmp lets an enum or a record grow. That breaks a user's switch or record pattern.
def parts = { type ->
  def fields = type.declaredFields.toList()
  switch (type.classFile.superclass) {
    case 'java.lang.Enum':
      return fields.findAll { javassist.Modifier.isEnum(it.modifiers) }*.name
    case 'java.lang.Record':
      return fields.findAll { !javassist.Modifier.isStatic(it.modifiers) }*.name
    default:
      return []
  }
}

for (type in jApiClasses) {
  if (type.oldClass.present && type.newClass.present) {
    def (before, now) = [type.oldClass, type.newClass].collect { parts(it.get()) }
    if (before != now) {
      throw new IllegalStateException("$type.fullyQualifiedName was released as $before, but is $now")
    }
  }
}
return jApiClasses

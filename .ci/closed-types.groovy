// japicmp lets an enum or a record grow, which breaks a user's switch or record pattern. It also
// lets a type become sealed, which breaks a user's class or lambda that implements it.
def permitted = { type ->
  def attribute = type.classFile.getAttribute('PermittedSubclasses')
  if (attribute == null) {
    return 'not sealed'
  }
  def data = new DataInputStream(new ByteArrayInputStream(attribute.get()))
  def names = (0..<data.readUnsignedShort()).collect {
    type.classFile.constPool.getClassInfo(data.readUnsignedShort())
  }
  return "sealed to ${names.sort()}".toString()
}

def parts = { type ->
  def fields = type.declaredFields.toList()
  switch (type.classFile.superclass) {
    case 'java.lang.Enum':
      return fields.findAll { javassist.Modifier.isEnum(it.modifiers) }*.name
    case 'java.lang.Record':
      return fields.findAll { !javassist.Modifier.isStatic(it.modifiers) }*.name
    default:
      return permitted(type)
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

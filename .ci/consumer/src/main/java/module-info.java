module consumer {
  requires org.hanoi;
}

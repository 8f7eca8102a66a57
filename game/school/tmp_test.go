package school_test
func TestTmp(t *testing.T){
 for n:=1;n<=len(trial.Lessons());n++{
  s:=time.Now(); tr:=must(school.Builtin(n)); load:=time.Since(s); s=time.Now()
  l:=open(tr,new(store)); o:=time.Since(s)
  for _,text:=range []string{"", "lesson"}{
  if text!=""{ b,err:=os.ReadFile(fmt.Sprintf("../../assets/lessons/answers/lesson-%d/par.yaml",n)); if err!=nil{continue}; l.Set(b,0)}
  var worst time.Duration; f:=0
  for l.IsMarking(){ s=time.Now(); l.Frame(); worst=max(worst,time.Since(s)); f++}
  fmt.Println(n,text,"load",load,"open",o,"frames",f,"worst",worst,l.Standing())
 }}
}
